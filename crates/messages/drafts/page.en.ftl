## Page
