title: enroot will not overwrite an image or container
match:
  - phrase: "[ERROR] File already exists"
    with_any: [enroot, pyxis, sqsh]
cause: An earlier import or create left that path, or two jobs chose the same name at once.
steps:
  - do: List your containers.
    run: enroot list -f
changes:
  - by: user
    do: Use what is there, or choose another name with `enroot import -o` or `enroot create -n`. Import once, before submitting many jobs.
    basis: suggested
sources: https://github.com/NVIDIA/enroot/blob/main/src/runtime.sh
examples: "[ERROR] File already exists: /home/alice/ubuntu.sqsh"
