title: A transferred path is a directory, or a link to one, where a file is expected
match:
  - "Transfer of symlinks to directories is not supported"
  - "attempting to transfer symlink {path} which points to a directory"
  - phrase: "(errno 21) Is a directory"
    with_any: [failed to send file(s), failed to receive file(s), files failure at]
symptoms:
  - condor flattens my input directories into the job's top folder
  - symlinked directory is not transferred with my condor job
cause: HTCondor does not follow symbolic links to directories, and cannot write a file over a directory of the same name.
steps:
  - do: Look for such links in the transferred directories, and for an `output` or remap target that is a directory.
    run: find . -type l -xtype d
changes:
  - by: user
    do: Name the real directory, or pack the tree with `tar` and transfer the archive.
    basis: suggested
  - by: user
    do: Or replace the link with a copy of the directory that it points to, and release the job.
    values: {link: "the link that the message names, with no slash at the end"}
    apply:
      - cp -rL {link} {link}.copy && rm {link} && mv {link}.copy {link}
      - condor_release {job}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples:
  - "reading from file /home/alice/env/lib64: (errno 21) Is a directory - Transfer of symlinks to directories is not supported."
