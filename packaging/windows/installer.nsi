; A per-user installer: it needs no administrator and no network. build.py defines VERSION, FOLDER, ICON and OUTPUT.
Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Pitchline"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Pitchline"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pitchline.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pitchline"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString CloseFirst ${LANG_ENGLISH} "Pitchline is running. Close it, then press Retry."
LangString CloseFirst ${LANG_SIMPCHINESE} "Pitchline 正在运行。请先关闭它，然后点击“重试”。"

; Only what we put there goes. Progress and packs live in another folder, and stay.
!macro RemoveProgram
  retry:
  Delete "$INSTDIR\pitchline.exe"
  IfFileExists "$INSTDIR\pitchline.exe" 0 closed
  MessageBox MB_RETRYCANCEL "$(CloseFirst)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  Delete "$INSTDIR\pitchline-cli.exe"
  Delete "$INSTDIR\LICENSE"
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro Associate SUFFIX TITLE
  WriteRegStr HKCU "Software\Classes\.${SUFFIX}" "" "Pitchline.${SUFFIX}"
  WriteRegStr HKCU "Software\Classes\Pitchline.${SUFFIX}" "" "${TITLE}"
  WriteRegStr HKCU "Software\Classes\Pitchline.${SUFFIX}\DefaultIcon" "" "$INSTDIR\pitchline.exe,0"
  WriteRegStr HKCU "Software\Classes\Pitchline.${SUFFIX}\shell\open\command" "" '"$INSTDIR\pitchline.exe" "%1"'
!macroend

!macro Dissociate SUFFIX
  DeleteRegKey HKCU "Software\Classes\.${SUFFIX}"
  DeleteRegKey HKCU "Software\Classes\Pitchline.${SUFFIX}"
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pitchline.lnk" "$INSTDIR\pitchline.exe"
  !insertmacro Associate pitchpack "Pitchline lesson pack"
  !insertmacro Associate pitchwork "Pitchline hand-in"
  !insertmacro AnnounceAssociations
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Pitchline"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\pitchline.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pitchline.lnk"
  !insertmacro Dissociate pitchpack
  !insertmacro Dissociate pitchwork
  !insertmacro AnnounceAssociations
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
