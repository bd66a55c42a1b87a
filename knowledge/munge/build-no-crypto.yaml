title: MUNGE's build finds no cryptographic library
match:
  - unable to locate cryptographic library
  - failed to locate cryptographic library
cause: MUNGE needs the development files of OpenSSL or Libgcrypt.
changes:
  - by: admin
    do: Install `openssl-devel` or `libssl-dev` and run configure again, or use the distribution's munge package.
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/m4/x_ac_select_crypto_lib.m4
examples:
  - "configure: error: unable to locate cryptographic library"
