app: clinic
locale: en_US
predicates:
  Visit:
    description: Appointments with doctors and dentists
    variables:
      doctor_name: {type: text, description: Name of the doctor or practice}
      appointment_date: {type: date}
      appointment_time: {type: time}
actions:
  BookAppointment:
    description: Book an appointment with a doctor
    requires: [Visit.doctor_name, Visit.appointment_date, Visit.appointment_time]
