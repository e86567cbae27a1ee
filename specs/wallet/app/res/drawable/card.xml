<shape xmlns:android="http://schemas.android.com/apk/res/android">
  <gradient android:angle="315" android:startColor="@color/brand" android:endColor="#1E3A8A" />
  <corners android:radius="20dp" />
</shape>
