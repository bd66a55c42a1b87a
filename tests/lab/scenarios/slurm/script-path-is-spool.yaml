files: {common.sh: "STEPS=10\n"}
script: |
  here=$(dirname "$0")
  source "$here/common.sh"
values: {variable: here}
