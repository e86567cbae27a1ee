<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.wallet">
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
  <!-- Only for the line to a guard; see Reporter.kt. -->
  <uses-permission android:name="android.permission.INTERNET" />
  <application android:label="Wallet" android:theme="@style/Wallet" android:debuggable="true">
    <activity android:name=".HomeActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
    <activity android:name=".SendActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:scheme="wallet" android:host="send" />
      </intent-filter>
    </activity>
    <activity android:name=".ReceiptActivity" />
  </application>
</manifest>
