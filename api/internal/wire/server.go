package wire

// ServerInfo says what a server runs, and how to get in.
type ServerInfo struct {
	Version  string   `json:"version" example:"v0.3.0"`
	Rulesets []string `json:"rulesets" example:"classic-1,modern-1"`
	// open, or invited if a new player needs a sign-in, a roster's code or the operator. More may be added.
	SignUps string          `json:"sign_ups" example:"open"`
	SignIn  *SignInProvider `json:"sign_in,omitempty"`
	// The URL of the Python client's wheel.
	PythonPackage string `json:"python_package" example:"https://ants.example.edu/assets/antsvsbees-1.1.0-py3-none-any.whl"`
}

// SignInProvider is the OpenID Connect provider that people may sign in with.
type SignInProvider struct {
	Name string `json:"name" example:"Example University"`
	// The page on which a browser begins.
	URL string `json:"url" example:"https://ants.example.edu/#/sign-in"`
}

// LinkedSignIn is a player's link to the server's provider.
type LinkedSignIn struct {
	// The claim that rosters are matched on, if the provider gave it.
	Key string `json:"key,omitempty" example:"ada@example.edu"`
}
