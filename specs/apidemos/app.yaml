# Appium's ApiDemos, an app that we did not write; scripts/install-apidemos fetches it.
# Drafted by `vsac init` from its screens, then cut down and named.
app: apidemos
locale: en_US
targets: [monitor, uiautomator]          # Maestro cannot set a slider
launch:
  android: {package: io.appium.android.apis, clear: true}
predicates:
  Editor:
    description: The form that changes the title bar.
    on: {id: left_text_button}
    variables:
      draft: {type: text, description: The text for the left title., read: {id: left_text_edit}}
  TitleBar:
    on: {id: left_text_button}
    variables:
      title: {type: text, read: {id: left_text}}
  Appointment:
    description: The date and time that are set in dialogs.
    on: {id: pickDate}
    variables:
      date: {type: date, read: {id: dateDisplay, pattern: '^(\S+)'}}
      time: {type: time, clock: 24, read: {id: dateDisplay, pattern: '(\S+)$'}}
      summary: {type: text, read: {id: dateDisplay}}
  Clock:
    description: The time picker that is part of its page.
    on: {text: Views/Date Widgets/2. Inline}
    variables:
      time: {type: time, read: {id: timePicker}}
      half: {type: enum, values: [AM, PM], read: {id: am_pm_spinner}}
  Slider:
    on: {id: seek}
    variables:
      level: {type: number, read: {id: seek}}
      progress: {type: number, read: {id: progress, pattern: '^(\d+)'}}
  Spinners:
    on: {text: Views/Spinner}
    variables:
      color: {type: text, read: {id: spinner1}}
      planet: {type: text, read: {id: spinner2}}
  Alarm:
    on: {id: alertTitle, text: Repeat alarm}
    variables:
      days:
        type: set
        values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        read: {id: text1, pattern: 'Every (\w+)'}
      monday: {type: boolean, read: {text: Every Monday}}
  Command:
    description: A command in the list dialog.
    on: {id: alertTitle, text: Header title}
    rows: {id: text1}
    key: [name]
    variables:
      name: {type: text, read: {id: text1}}
  Answer:
    description: What the app says of the chosen command.
    on: {id: message}
    variables:
      selected: {type: text, read: {id: message, pattern: ', (.+)'}}
  Wifi:
    on: {text: WiFi settings}
    variables:
      on: {type: boolean, read: {id: checkbox}}
  WifiSettings:
    on: {text: WiFi settings}
    variables:
      enabled: {type: boolean, read: {text: WiFi settings, from: enabled}}
  Favorite:
    description: The preference that is being edited.
    on: {id: alertTitle, text: Enter your favorite animal}
    variables:
      animal: {type: text, read: {id: edit}}
  Stored:
    description: The preference when it is opened again.
    on: {id: alertTitle, text: Enter your favorite animal}
    variables:
      value: {type: text, read: {id: edit}}
actions:
  ChangeTitle: {tap: {id: left_text_button}, clears: [TitleBar]}
  SetAlarm: {on: {id: alertTitle, text: Repeat alarm}, tap: {id: button1}}
  Choose:
    description: Choose a command.
    on: {id: alertTitle, text: Header title}
    tap: {id: text1}
    row: Command
    clears: [Answer]
  Save:
    description: Save the preference.
    on: {id: alertTitle, text: Enter your favorite animal}
    tap: {id: button1}
    clears: [Stored]
screens:
  Menu:
    on: {text: API Demos}
    moves:
      Title: [{tap: {text: App}}, {tap: {text: Activity}}, {tap: {text: Custom Title}}]
      Dialogs: [{tap: {text: App}}, {tap: {text: Alert Dialogs}}]
      Dates: [{tap: {text: Views}}, {tap: {text: Date Widgets}}, {tap: {text: 1. Dialog}}]
      Clock: [{tap: {text: Views}}, {tap: {text: Date Widgets}}, {tap: {text: 2. Inline}}]
      Slider: [{tap: {text: Views}}, {tap: {text: Seek Bar}}]
      Spinners: [{tap: {text: Views}}, {tap: {text: Spinner}}]
      Preferences: [{tap: {text: Preference}}, {tap: {text: 1. Preferences from XML}}]
      Wifi: [{tap: {text: Preference}}, {tap: {text: 3. Preference dependencies}}]
  Title:
    on: {id: left_text_button}
    actions: [ChangeTitle]
    set:
      Editor.draft: {fill: {id: left_text_edit}}
  Dates:
    on: {id: pickDate}
    set:
      Appointment.date: {pick: {id: pickDate}}
      Appointment.time: {pick: {id: pickTime}}
  Clock:
    on: {text: Views/Date Widgets/2. Inline}
    set:
      Clock.time: {pick: {id: timePicker}}
  Slider:
    on: {id: seek}
    set:
      Slider.level: {slide: {id: seek}}
  Spinners:
    on: {text: Views/Spinner}
    set:
      Spinners.planet: {select: {id: spinner2}}
  Dialogs:
    on: {id: two_buttons}
    moves:
      Alarm: {tap: {id: checkbox_button}}
      Commands: {tap: {id: select_button}}
  Alarm:
    on: {id: alertTitle, text: Repeat alarm}
    set:
      Alarm.monday: {toggle: {text: Every Monday}}
    moves:
      Dialogs: SetAlarm
  Commands:
    on: {id: alertTitle, text: Header title}
    moves:
      Answer: Choose
  Answer:
    on: {id: message}
  Preferences:
    on: {text: In-line preferences}
    moves:
      Animal: {tap: {text: Edit text preference}}
  Animal:
    on: {id: alertTitle, text: Enter your favorite animal}
    set:
      Favorite.animal: {fill: {id: edit}}
    moves:
      Preferences: Save
  Wifi:
    on: {text: WiFi settings}
    set:
      Wifi.on: {toggle: {id: checkbox}}
timeouts: {screen: 5s, outcome: 2s, settle: 1s}
