; The installer. It needs no administrator, and touches only this account. package.sh defines the names in capitals.
Unicode true
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

Name "Gabion"
OutFile "${OUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
InstallDir "$LOCALAPPDATA\Programs\Gabion"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gabion"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; Other games use these extensions too. One that is taken only gains Gabion under "Open with".
!macro associate extension kind
  WriteRegStr HKCU "Software\Classes\Gabion.${kind}" "" "Gabion ${kind}"
  WriteRegStr HKCU "Software\Classes\Gabion.${kind}\DefaultIcon" "" "$INSTDIR\gabion.exe,0"
  WriteRegStr HKCU "Software\Classes\Gabion.${kind}\shell\open\command" "" '"$INSTDIR\gabion.exe" "%1"'
  WriteRegStr HKCU "Software\Classes\${extension}\OpenWithProgids" "Gabion.${kind}" ""
  ReadRegStr $0 HKCR "${extension}" ""
  StrCmp $0 "" 0 +2
  WriteRegStr HKCU "Software\Classes\${extension}" "" "Gabion.${kind}"
!macroend

!macro dissociate extension kind
  DeleteRegKey HKCU "Software\Classes\Gabion.${kind}"
  DeleteRegValue HKCU "Software\Classes\${extension}\OpenWithProgids" "Gabion.${kind}"
  ReadRegStr $0 HKCU "Software\Classes\${extension}" ""
  StrCmp $0 "Gabion.${kind}" 0 +2
  DeleteRegValue HKCU "Software\Classes\${extension}" ""
!macroend

; A program that is running cannot be opened for writing, and neither can it be replaced.
!macro refuse_if_running program
  IfFileExists "$INSTDIR\${program}" 0 +7
  ClearErrors
  FileOpen $0 "$INSTDIR\${program}" a
  IfErrors 0 +3
  MessageBox MB_OK "Gabion is running. Close it, and try again." /SD IDOK
  Abort
  FileClose $0
!macroend

Section
  !insertmacro refuse_if_running gabion.exe
  !insertmacro refuse_if_running gabion-cli.exe
  ; An earlier version's files would be read as part of this one.
  IfFileExists "$INSTDIR\gabion-uninstall.exe" 0 +2
  ExecWait '"$INSTDIR\gabion-uninstall.exe" /S _?=$INSTDIR'
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\gabion-uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Gabion.lnk" "$INSTDIR\gabion.exe"
  !insertmacro associate .save save
  !insertmacro associate .replay replay
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Gabion"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\gabion.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Gabion authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\gabion-uninstall.exe"'
  ; Tells Explorer that the associations have changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
SectionEnd

; It removes the files that it installed, by name, so that anything which the player has put there stays.
Section Uninstall
  !insertmacro refuse_if_running gabion.exe
  !insertmacro refuse_if_running gabion-cli.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\gabion-uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Gabion.lnk"
  !insertmacro dissociate .save save
  !insertmacro dissociate .replay replay
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
