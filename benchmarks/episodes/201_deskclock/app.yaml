app: deskclock
locale: en_US
launch:
  android: {package: com.google.android.deskclock}
predicates:
  Setup:
    description: The timer that is being set.
    on: {id: timer_setup}
    variables:
      length: {type: duration, read: {id: timer_setup_time}}
      hours: {type: number, read: {id: timer_setup_time, pattern: "([0-9]+)h"}}
      minutes: {type: number, read: {id: timer_setup_time, pattern: "([0-9]+)m"}}
      seconds: {type: number, read: {id: timer_setup_time, pattern: "([0-9]+)s"}}
  Timer:
    description: The timer that was started.
    on: {id: timer_view}
    variables:
      remaining: {type: duration, read: {id: timer_time_text, from: desc, pattern: "(.+) remaining"}}
      running: {type: boolean, read: {id: fab, from: desc}, words: {true: Stop, false: Start}}
actions:
  Start:
    description: Start the timer.
    on: {id: timer_setup}
    tap: {id: fab}
    requires: [Setup.minutes]
    clears: [Timer]
screens:
  Alarms:
    on: {id: alarm_recycler_view}
    moves:
      Setup: {tap: {text: Timer}}
  Setup:
    on: {id: timer_setup}
    set:
      # Digits come in from the right, so each key pushes the others along.
      Setup.minutes: {keypad: {id: timer_setup}}
      Setup.seconds: [{tap: {id: timer_setup_digit_0}}, {tap: {id: timer_setup_digit_0}}]
    moves:
      Timer: Start
  Timer:
    on: {id: timer_view}
