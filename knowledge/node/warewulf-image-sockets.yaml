title: Warewulf cannot copy an image that holds sockets
match:
  - "could not duplicate image: lchown"
  - "could not import image: lchown"
cause: A socket, often left by `gpg-agent` after a shell in the image, cannot be copied.
steps:
  - by: admin
    do: List the sockets in the source image's directory.
    run: find {directory} -type s
changes:
  - by: admin
    do: Delete those sockets and repeat the command.
    basis: upstream
sources:
  - https://github.com/warewulf/warewulf/blob/main/userdocs/images/images.rst
examples: "ERROR  : could not duplicate image: lchown /srv/chroots/compute/rootfs/root/.gnupg/S.gpg-agent: no such file or directory"
