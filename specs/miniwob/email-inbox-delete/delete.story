Find the email by Coletta and click the trash icon to delete it.
