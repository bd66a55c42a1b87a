title: condor_submit waits for a browser login to get a token
symptoms:
  - condor_submit hangs and asks me to open a link in a browser
  - unattended condor submissions wait for a login since we moved to scitokens
cause: The job asks for tokens with `use_oauth_services`, and the account has no valid stored token, so someone must authorise it.
changes:
  - by: user
    do: Submit once by hand as that account and complete the login. For unattended use, ask the site for a robot credential that `htgettoken` or `condor_vault_storer` can renew.
    basis: suggested
sources: https://github.com/gwastro/pycbc/pull/4373
