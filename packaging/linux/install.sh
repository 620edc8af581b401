#!/bin/sh
# ./install.sh           put this folder's Pitchline in your menu and on your PATH, and open its files with it
# ./install.sh --remove  undo that. Your progress and packs stay.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/pitchline.desktop
icon=$data/icons/hicolor/scalable/apps/pitchline.svg
types=$data/mime/packages/pitchline.xml
command=$HOME/.local/bin/pitchline

if [ "${1-}" = --remove ]; then
  rm -f "$entry" "$icon" "$types"
  if [ "$(readlink "$command")" = "$here/pitchline" ]; then rm "$command"; fi
  echo "Pitchline is out of the menu. You can delete $here."
else
  for file in "$entry" "$icon" "$types" "$command"; do mkdir -p "$(dirname "$file")"; done
  { grep -v '^Exec=' "$here/desktop/pitchline.desktop" && printf 'Exec="%s" %%F\n' "$here/pitchline"; } >"$entry"
  cp "$here/desktop/pitchline.svg" "$icon"
  cp "$here/desktop/pitchline-mime.xml" "$types"
  if [ -L "$command" ] || [ ! -e "$command" ]; then ln -sf "$here/pitchline" "$command"; fi
  echo "Pitchline is in the menu. Keep $here where it is."
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
