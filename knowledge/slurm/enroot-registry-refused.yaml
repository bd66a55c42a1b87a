title: The registry refused the container image
match:
  - phrase: returned error code
    with_all: ["[ERROR] URL"]
  - phrase: Could not process JSON input
    with_any: [pyxis, enroot, docker://, Querying registry]
  - phrase: Invalid image reference
    with_any: [pyxis, enroot, "docker://"]
  - Could not parse authentication realm from
  - "Could not parse digest information from"
  - "Could not retrieve digest from"
cause: 401, 403 or 404 means a wrong name or tag, or missing credentials; 429 is a rate limit. If the URL shows Docker Hub for an image that lives elsewhere, the registry was not separated with `#`.
steps:
  - do: Try the import by hand.
    run: enroot import 'docker://{registry}#{image}:{tag}'
changes:
  - by: user
    do: Write `registry#image:tag`, with `\#` in `#SBATCH` lines. For private images, add the registry's token to `~/.config/enroot/.credentials`, with mode 600.
    basis: suggested
sources:
  - https://github.com/NVIDIA/enroot/blob/main/src/common.sh
  - https://github.com/NVIDIA/pyxis/blob/main/README.md
  - https://github.com/NVIDIA/pyxis/issues/78
examples: "slurmstepd: error: pyxis:     [ERROR] URL https://registry-1.docker.io/v2/library/myapp/manifests/latest returned error code: 401 Unauthorized"
