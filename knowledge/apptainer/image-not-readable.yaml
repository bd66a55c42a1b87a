title: You may not read the container image
match:
  - "is not readable by the current user, check permissions"
  - "could not open image {image}: {reason...}: permission denied"
cause: The image, or a directory above it, is closed to you. A shared cache that a colleague filled with a private umask is typical.
steps:
  - do: Each directory needs `x`, and the file `r`, for you or one of your groups.
    run: namei -l {image}
changes:
  - by: user
    do: Ask its owner for group access (`chmod g+r`), or pull your own copy.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/pkg/image/image.go
examples: "FATAL:   could not open image /proj/tool.sif: /proj/tool.sif is not readable by the current user, check permissions"
