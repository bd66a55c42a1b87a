title: A source file does not match EasyBuild's checksum
match: "Checksum verification for {file} using {checksum...} failed"
cause: The stored download is incomplete or an error page, or upstream replaced the archive.
changes:
  - by: user
    do: Fetch it again with `eb --force-download --fetch`. If it still differs, look for a corrected easyconfig before you trust the new file.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyblock.py
examples: "Checksum verification for /eb/sources/t/tool-2.1.tar.gz using 9f2c41 failed."
