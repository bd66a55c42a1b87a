title: An s3:// or gs:// transfer has no key files
match:
  - "[s3|gs]:// URLs require"
cause: HTCondor signs these URLs on the access point, so the submit file must name two files that hold the key id and the secret.
changes:
  - by: user
    do: Name both files, and keep them readable only by you.
    file: submit file
    add: |
      aws_access_key_id_file = {id_file}
      aws_secret_access_key_file = {secret_file}
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/file-transfer.rst
examples: "ERROR: [s3|gs]:// URLs require [s3|aws|gs]_access_key_id_file to be set."
