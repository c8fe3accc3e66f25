# These options decide exported names. Changing one breaks the programs that use them.
package: client
output: client.gen.go
generate:
  models: true
  client: true
compatibility:
  # Otherwise a constant is renamed when another enum gains its value.
  always-prefix-enum-values: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [CSV, SHA256]
  # Optional numbers stay pointers, because a turn, a count or a food of 0 is a value.
  prefer-skip-optional-pointer-on-container-types: true
  struct-tags:
    tags:
      # With omitempty, an empty allowed_ants (none) would be left out (all).
      - name: json
        template: "{{.FieldName}}{{if .OmitEmpty}},omitzero{{end}}"
  skip-enum-validate: true
  # update.go declares it, so that it can embed Game.
  exclude-schemas: [Update]
  type-mapping:
    string:
      formats:
        # Paths take ids as strings, so a game's id can be passed straight back.
        uuid: {type: string}
  user-templates:
    # The stock template exports a type for every status of every operation.
    client-with-responses.tmpl: api.tmpl
