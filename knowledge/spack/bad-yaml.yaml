title: A Spack configuration file is not valid YAML
match:
  - phrase: error parsing YAML
    with_any: [spack]
  - "Config file is empty or is not a valid YAML dict"
cause: Indentation is wrong, or a spec that starts with `%` or `@` has no quotes.
steps:
  - do: Open the file at the line that the message names. An edit of yours is most likely in `~/.spack` or `spack.yaml`.
changes:
  - by: user
    do: Indent with spaces, and quote specs, as in `'%gcc@12'`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/util/spack_yaml.py
examples: "==> Error: error parsing YAML: near /home/alice/.spack/packages.yaml, 4, 14: found character that cannot start any token"
