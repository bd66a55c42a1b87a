title: The ParaView server cannot render on its node
weight: warning
match: Display is not accessible on the server side
cause: This `pvserver` was built to render through X11, which compute nodes lack, so all geometry is sent to your computer to be drawn.
steps:
  - do: Look for a build with `osmesa` or `egl` in its name.
    run: module avail paraview
changes:
  - by: user
    do: Use the OSMesa build on CPU nodes or the EGL build on GPU nodes, in the same version as your client.
    basis: reported
sources:
  - https://github.com/UNINETTSigma2/documentation/blob/main/software/application_guides/paraview_server.md
examples: Display is not accessible on the server side. Remote rendering will be disabled.
