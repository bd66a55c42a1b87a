title: PMIx was built without a compression library
role: harmless
match: PMIx was unable to find a usable compression library
cause: Without zlib, very large jobs start a little more slowly. Results are not affected.
changes:
  - by: user
    do: Silence it, or rebuild with the zlib development package installed.
    file: job script
    set: export PMIX_MCA_pcompress_base_silence_warning=1
    basis: upstream
sources: https://github.com/openpmix/openpmix/blob/v5.0.8/src/mca/pcompress/base/help-pcompress.txt
examples: "PMIx was unable to find a usable compression library\non the system."
