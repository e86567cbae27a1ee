<shape xmlns:android="http://schemas.android.com/apk/res/android">
  <solid android:color="@color/brand" />
  <corners android:radius="28dp" />
</shape>
