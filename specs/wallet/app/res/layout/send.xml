<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/send_page" style="@style/Column" android:layout_height="match_parent"
    android:padding="20dp">
  <TextView style="@style/Text.Title" android:text="Send money" />
  <TextView style="@style/Text.Label" android:text="To" />
  <EditText android:id="@+id/payee" style="@style/Text.Field" android:hint="Name"
      android:inputType="textPersonName" />
  <TextView style="@style/Text.Label" android:text="Amount" />
  <EditText android:id="@+id/amount" style="@style/Text.Field" android:hint="0.00"
      android:inputType="numberDecimal" />
  <TextView style="@style/Text.Label" android:text="From" />
  <Spinner android:id="@+id/account" style="@style/Text.Field" android:paddingStart="0dp" />
  <TextView style="@style/Text.Label" android:text="On" />
  <TextView android:id="@+id/date" style="@style/Text.Field" />
  <Button android:id="@+id/review" style="@style/Text.Button" android:text="Review" />
  <TextView android:id="@+id/notice" style="@style/Text.Label" />
</LinearLayout>
