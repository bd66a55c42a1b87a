title: The access point wants a project name for the job
match:
  - No ProjectName ClassAd defined
symptoms:
  - condor_submit asks me to choose a project before it takes the job
cause: This is site policy on OSG-style access points, which charge each job to a project. The submit file names none, and your account has no default.
steps:
  - do: Look for your projects in the rest of the message. On an OSPool access point, this lists them.
    run: grep $USER /etc/condor/UserToProjectMap.txt
changes:
  - by: user
    do: Name one, in double quotes.
    file: submit file
    where: before the queue line
    set: +ProjectName = "{project}"
    basis: upstream
  - by: user
    when: a tool writes the submit file
    do: Set a default in the way that the message gives, such as `connect project`.
    basis: suggested
sources:
  - https://github.com/osg-htc/user-documentation/blob/main/documentation/overview/account_setup/starting-project.md
  - https://github.com/cms-sw/genproductions/issues/1906
examples: "Submitting job(s)\nNo ProjectName ClassAd defined!"
