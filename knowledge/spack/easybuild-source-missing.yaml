title: EasyBuild cannot get a source file
match:
  - "anywhere, and downloading it didn't work either"
  - "Paths attempted (in order)"
cause: The node has no internet access, the URL is dead, or the file needs a manual download.
changes:
  - by: user
    do: Run `eb --fetch --robot` on a login node, or put the file in one of the paths that the message lists.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyblock.py
examples: "Couldn't find file tool-2.1.tar.gz anywhere, and downloading it didn't work either..."
