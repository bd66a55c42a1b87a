title: Conda cannot find or read the environment file
match:
  - "EnvironmentFileNotFound"
  - "EnvironmentFileExtensionNotValid"
  - "EnvironmentFileEmpty"
  - "EnvironmentSpecPluginNotDetected"
  - "Unable to detect the environment format for the provided file"
  - "YAML error in spec file"
cause: The file is not in the current directory, has another ending than `.yml`, `.yaml` or `.txt`, or is not an environment file, such as a saved web page.
steps:
  - do: It should show `name:`, `channels:` or `dependencies:`.
    run: head {file}
changes:
  - by: user
    do: Give its full path, as in `conda env create -f /path/environment.yml`.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "EnvironmentFileNotFound: '/home/alice/environment.yml' file not found"
