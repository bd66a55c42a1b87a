title: Apptainer has no library:// service set up
match:
  - "remote has no library client"
  - "no default remote with library client in use"
cause: Unlike SingularityCE, Apptainer has no default server for `library://` images.
changes:
  - by: user
    do: Use a `docker://` or `oras://` image, or add the Sylabs library.
    apply:
      - apptainer remote add --no-login SylabsCloud cloud.sycloud.io
      - apptainer remote use SylabsCloud
    basis: upstream
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/endpoint.rst
examples: "FATAL:   Unable to get library client configuration: remote has no library client"
