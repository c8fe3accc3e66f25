package api

import "github.com/antsvsbees/ants/api/internal/quota"

type signUpLimit struct{}

func (signUpLimit) take(_ *call, client *quota.Client) error { return client.TakeSignUp() }

func addressKey(c *call) *quota.Client { return c.client }
