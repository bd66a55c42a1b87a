title: The account or its password has expired
match:
  - Your account has expired; please contact your system administrator
  - Password change required but no TTY available
  - You are required to change your password immediately
  - phrase: "The account is locked due to {count} failed logins"
    unless: [wordpress, website]
  - phrase: "This account is currently not available"
    unless: [please try, instagram, website, browser]
  - "not allowed because account is locked"
cause: The account's end date has passed, the password is too old, failed logins locked it, or its shell is `nologin`.
steps:
  - by: admin
    do: For local accounts, see dates and failures; otherwise ask the directory.
    run: chage -l {user}; faillock --user {user}
changes:
  - by: user
    do: Log in interactively to change the password, or ask for the account to be renewed.
    basis: suggested
sources:
  - https://github.com/linux-pam/linux-pam/blob/master/modules/pam_unix/pam_unix_acct.c
  - https://github.com/openssh/openssh-portable/blob/master/session.c
examples: Your account has expired; please contact your system administrator.
