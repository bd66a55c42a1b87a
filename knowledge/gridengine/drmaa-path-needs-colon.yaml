title: A DRMAA path lacks its leading colon
match: "attribute must begin with a colon"
cause: DRMAA's input, output and error paths have the form `[host]:path`, and Grid Engine insists on the colon.
changes:
  - by: user
    do: Put a colon first, as in `jt.outputPath = ":" + path`.
    basis: upstream
steps:
  - do: Find where the program sets `outputPath`, `errorPath` or `inputPath`.
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/japi/msg_drmaa.h
  - https://github.com/genouest/biomaj/issues/90
examples: 'InvalidArgumentException: code 4: The "drmaa_error_path" attribute must begin with a colon, '':'''
