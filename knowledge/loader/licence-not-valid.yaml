title: No valid licence covers this product, version or host
match:
  - "User/host not on INCLUDE list for feature"
  - "No such feature exists"
  - phrase: "Feature has expired"
    with_any: [license, flexlm, flexnet]
  - "License Manager Error -5"
  - "License Manager Error -9"
  - "License Manager Error -10"
  - "License Manager Error -18"
  - "License server system does not support this"
  - "The hostid of this {computer} does not match"
  - phrase: "A license for {feature} is not available"
    with_any: [flexlm, ifort, icc, icpc]
  - phrase: "Cannot find license file"
    with_any: [flexlm, flexnet, LM_LICENSE_FILE, license path, checkout]
  - "Feature start date is in the future"
  - "Licensing error:-5,"
  - "Licensing error:-9,"
  - "Licensing error:-10,"
  - "Licensing error:-18,"
cause: The program found no licence, or one that has expired, lacks the feature, or is locked to another machine or user. A personal licence does not work across compute nodes.
steps:
  - do: The message lists the licence paths that were tried. A file in your home directory may be hiding the site's server.
changes:
  - by: user
    do: Load the site's module, which names the server, or set it yourself.
    file: job script
    set: export LM_LICENSE_FILE={port}@{server}
    values: {port: from the licence's owner, server: from the licence's owner}
    basis: suggested
  - by: admin
    when: it has expired or predates this release
    do: Install the renewed licence file and run `lmutil lmreread`.
    basis: suggested
sources:
  - https://github.com/cBio/cbio-cluster/issues/339
  - https://docs.flexera.com/fnmea/2021r1/ConceptGuide/Content/helplibrary/License_Denials.htm
examples: "License checkout failed.\nLicense Manager Error -9"
