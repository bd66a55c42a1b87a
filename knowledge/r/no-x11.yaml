title: R's graphics device needs X11, and the job has no display
match:
  - "unable to open connection to X11 display"
  - "unable to start device PNG"
  - "unable to start device X11"
  - "semi-transparency is not supported on this device"
cause: This R draws bitmaps through X11 by default.
steps:
  - do: "`TRUE` means that it can draw without a display."
    run: Rscript -e 'capabilities("cairo")'
changes:
  - by: user
    do: Use Cairo. Without it, write `pdf()` files or run under `xvfb-run -a`.
    file: ~/.Rprofile
    add: options(bitmapType = "cairo")
    basis: suggested
sources:
  - https://github.com/wch/r-source/blob/trunk/src/modules/X11/devX11.c
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/software/r_on_pelle.md
examples:
  - "In png(\"fit.png\") : unable to open connection to X11 display ''"
  - "In plot.xy(xy, type, ...) : semi-transparency is not supported on this device: reported only once per page"
