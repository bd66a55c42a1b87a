title: The Grid Engine installer refuses its configuration file
match:
  - "Your configuration entry >{entry}< is not allowed"
  - Please check your autoinstall config file
  - Please check your autobackup config file
  - An invalid entry was found in your autoinstall configuration file
cause: The file given to `inst_sge` has a setting that this release does not know, or a bad value. It was usually written for another Grid Engine variant or version.
steps:
  - by: admin
    do: Compare the setting that the message names with this release's template.
    run: grep -v '^#' $SGE_ROOT/util/install_modules/inst_template.conf
changes:
  - by: admin
    do: Remove settings that the template lacks, correct the values that it complains of, and run the installer again. If a tool writes the file, edit the tool's template.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/dist/util/install_modules/inst_common.sh
examples: "Your configuration entry >SGE_JMX_PORT< is not allowed or not in the list of known\nentries!"
