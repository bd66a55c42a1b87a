title: Two packages put the same file in a Spack view
match:
  - "when merging prefixes"
  - phrase: "both project to"
    with_any: [spack]
  - "because the following two specs project to the same"
cause: A view merges packages into one tree, and the environment holds two builds of one package or two providers of one library.
changes:
  - by: user
    do: "In `spack.yaml`, set `unify: true` under `concretizer`, give the view `projections`, or set `view: false`."
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/environments.rst
examples: "==> Error: 12 fatal error(s) when merging prefixes:"
