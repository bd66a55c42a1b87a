title: Spack does not trust the build cache's signature
match:
  - "Spack found new style signed binary packages"
  - "Spack was unable to verify package signature"
cause: The key that signed the binaries is not in your Spack keyring.
changes:
  - by: user
    do: Get the public key from the cache's owner and add it with `spack gpg trust KEYFILE`, or build from source with `spack install --no-cache`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/binary_distribution.py
examples: "==> Error: Spack found new style signed binary packages, but was unable to verify any of them."
