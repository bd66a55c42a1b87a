title: A system package that EasyBuild needs is not installed
match: "One or more OS dependencies were not found"
cause: The easyconfig relies on a development package of the OS, often for OpenSSL or InfiniBand verbs.
changes:
  - by: admin
    do: Install one package from each group in the message on the build node.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyconfig/easyconfig.py
examples: "One or more OS dependencies were not found: [('libibverbs-dev', 'rdma-core-devel')]"
