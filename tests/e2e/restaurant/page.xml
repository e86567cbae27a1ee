<hierarchy><node resource-id="app:id/restaurant_page"><node resource-id="app:id/title" text="Chez Ada"/></node></hierarchy>
