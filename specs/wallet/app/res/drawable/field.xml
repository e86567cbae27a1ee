<shape xmlns:android="http://schemas.android.com/apk/res/android">
  <solid android:color="#F1F5F9" />
  <corners android:radius="12dp" />
</shape>
