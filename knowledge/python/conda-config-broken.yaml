title: Conda cannot read its configuration
match:
  - phrase: Unable to load configuration file
    with_any: [condarc]
  - phrase: Ignoring configuration file
    with_any: [condarc]
cause: "`.condarc` is not valid YAML, usually after an edit by hand or a write that met a full quota."
steps:
  - do: Open the file at the line that the message names, and look for tabs or wrong indentation.
changes:
  - by: user
    do: Mend that line, or rename the file and set the options again with `conda config`.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/common/configuration.py
examples: "Ignoring configuration file (/home/alice/.condarc) due to error:"
