title: Open OnDemand could not submit the session
role: fallback
match:
  - Failed to submit session with the following error
  - Failed to stage the template with the following error
cause: The portal passes on another program's error. When submitting, the scheduler refused the form's account, partition or resources; when staging, your home directory is often full.
steps:
  - do: Paste the lines under this message; they name the cause.
  - do: Check that you can still write to your home directory.
    run: quota -s
sources:
  - https://github.com/OSC/ondemand/blob/master/apps/dashboard/config/locales/en.yml
examples: "Failed to submit session with the following error:"
