title: R's parallel workers do not have a function that the main session has
match:
  - 'task {task} failed - "could not find function'
  - "nodes produced errors; first error: could not find function"
  - "one node produced an error: could not find function"
cause: Socket and MPI workers are fresh R sessions. They have none of your packages or functions until you send them.
steps:
  - do: In R, run `clusterEvalQ(cl, exists("f"))` with the missing function's name for `f`. `FALSE` confirms it.
changes:
  - by: user
    when: it is your own function
    do: Send it and its helpers before the loop, with `clusterExport(cl, c("f", "helper"))`.
    basis: suggested
  - by: user
    when: it comes from a package
    do: Load the package on the workers with `clusterEvalQ(cl, library(pkg))`, or give `foreach` the argument `.packages = "pkg"`.
    basis: suggested
sources: https://github.com/wch/r-source/blob/0a7e75ee3eb83bc9c5370e83ee8dab7d78b4736c/src/library/parallel/man/clusterApply.Rd
examples:
  - 'Error in { : task 1 failed - "could not find function "fit_one""'
  - 'Error in checkForRemoteErrors(val) : 4 nodes produced errors; first error: could not find function "fit_one"'
