title: Your X server lacks a font that the program wants
match: BadName (named color or font does not exist)
cause: Older graphical programs use the bitmap fonts of the X server, which runs on your own computer and often comes without them.
steps:
  - do: On your own computer, see whether the 75 and 100 dpi directories are in the font path.
    run: xset q
changes:
  - by: user
    do: Install the X11 75 and 100 dpi fonts on your computer (`xfonts-75dpi` and `xfonts-100dpi` on Debian and Ubuntu), and restart your X session.
    basis: reported
sources:
  - https://github.com/rcgsheffield/sheffield_hpc/blob/master/FAQs.rst
examples: "X Error of failed request:  BadName (named color or font does not exist)"
