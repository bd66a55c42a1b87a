title: A custom attribute in the configuration is not a valid ClassAd value
match:
  - "CONFIGURATION PROBLEM: Failed to insert ClassAd attribute"
  - "you forgot to quote a string value"
cause: A name in `STARTD_ATTRS` or a like list has a value that does not parse, usually text without double quotes. The daemon leaves it out of its ad.
steps:
  - by: admin
    do: Find where the attribute is set.
    run: condor_config_val -verbose {attribute}
changes:
  - by: admin
    do: Quote the value, as in `Site = "north hall"`.
    apply: condor_reconfig
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_config.cpp
examples:
  - "CONFIGURATION PROBLEM: Failed to insert ClassAd attribute Site = north hall."
