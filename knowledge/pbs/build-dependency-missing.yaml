title: A development package needed to build OpenPBS or Torque is missing
match:
  - "configure: error: Database headers not found"
  - "PBS database library not found"
  - "PBS database shared object library not found"
  - "editline headers not found"
  - "editline library not found"
  - "libical headers not found"
  - "cJSON headers not found"
  - "TORQUE needs {package} in order to build"
  - "Torque requires at least version {version} of Boost"
cause: configure did not find the headers or library that it names. "Database" means PostgreSQL and "editline" libedit.
steps:
  - do: Read the failed test. If the package is installed, configure may be looking in the wrong library directory.
    run: grep -n -B5 'error:' config.log | tail -40
changes:
  - by: admin
    do: Install the development packages listed for your distribution in the source's INSTALL file, and configure again. Torque needs those of libxml2, OpenSSL, zlib and Boost.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/INSTALL
  - https://github.com/adaptivecomputing/torque/blob/master/configure.ac
examples: 'configure: error: TORQUE needs libxml2-devel in order to build'
