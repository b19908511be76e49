; Installs for the current user, who needs no administrator rights. installer.py defines the names.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; large enough to see that the two programs are nearly the same

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pacgui"
!define CLASSES "Software\Classes"
!define FILE_TYPE "pacgui.Document"
!define WINDOW "$INSTDIR\pacgui-window.exe"

Name "pacgui"
BrandingText "pacgui ${VERSION}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\pacgui"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "pacgui"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "pacgui setup"
VIAddVersionKey /LANG=0 "CompanyName" "${PUBLISHER}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${PUBLISHER}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "Thai"

; The German and Thai texts here are model-translated.
LangString RUNNING ${LANG_ENGLISH} "pacgui is running. Close it, then try again."
LangString RUNNING ${LANG_GERMAN} "pacgui läuft noch. Schließen Sie es und versuchen Sie es erneut."
LangString RUNNING ${LANG_THAI} "pacgui กำลังทำงานอยู่ โปรดปิดโปรแกรมแล้วลองอีกครั้ง"
LangString TAKEN ${LANG_ENGLISH} "This folder holds another program. Choose another folder."
LangString TAKEN ${LANG_GERMAN} "Dieser Ordner enthält ein anderes Programm. Wählen Sie einen anderen."
LangString TAKEN ${LANG_THAI} "โฟลเดอร์นี้มีโปรแกรมอื่นอยู่ โปรดเลือกโฟลเดอร์อื่น"
LangString DOCUMENT ${LANG_ENGLISH} "pacgui scene or lesson"
LangString DOCUMENT ${LANG_GERMAN} "pacgui-Szene oder -Lektion"
LangString DOCUMENT ${LANG_THAI} "ฉากหรือบทเรียนของ pacgui"

!macro FileTypesChanged
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be opened for writing. Going on would leave half of one version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\pacgui.exe"

  ; Files of an older version would be loaded beside the new ones. Every program made with
  ; PyInstaller has a folder of this name, so it is cleared only if it is pacgui's.
  ${If} ${FileExists} "$INSTDIR\_internal\pacgui\*.*"
  ${OrIf} ${FileExists} "${WINDOW}"
    RMDir /r "$INSTDIR\_internal"
  ${ElseIf} ${FileExists} "$INSTDIR\_internal\base_library.zip"
    MessageBox MB_OK|MB_ICONSTOP "$(TAKEN)" /SD IDOK
    SetErrorLevel 2
    Abort
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall-pacgui.exe"
  SetOutPath "$DOCUMENTS" ; the shortcut's working folder, where files are saved at first
  CreateShortcut "$SMPROGRAMS\pacgui.lnk" "${WINDOW}"

  ; Only pacgui's own ending is claimed: .toml files belong to many programs.
  WriteRegStr HKCU "${CLASSES}\.pacgui" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(DOCUMENT)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro FileTypesChanged

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "pacgui"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall-pacgui.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall-pacgui.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\pacgui.exe"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-pacgui.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\pacgui.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "${CLASSES}\.pacgui"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro FileTypesChanged
SectionEnd
