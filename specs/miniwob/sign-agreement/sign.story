Scroll to the bottom of the textarea, enter the name "Olin" then press "Agree"
