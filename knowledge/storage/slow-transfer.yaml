title: Copying data to or from the cluster is slow
symptoms:
  - scp to the cluster is very slow
  - rsync of many small files takes days
  - upload speed to the HPC is only a few MB/s
  - sftp download from the login node crawls and stalls
  - copying my dataset between clusters takes forever
cause: scp and rsync pay for every file, so many small files crawl. A large file is limited by one ssh stream, a VPN or a busy login node.
steps:
  - do: Copy one large file. If that is fast, the number of files is the cost.
changes:
  - by: user
    when: there are many small files
    do: Send them as one archive, or pipe `tar` through ssh.
    basis: upstream
  - by: user
    do: Use the site's transfer node or Globus, and `rsync --partial` so that a broken copy resumes. Leave out `-z` for data that is already compressed.
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/data/moving/tar_ssh.md
