courses: Your courses
status: <done> of <count> done
next: "Next in your course: <title>"
finished: All done. Open any part to take it again.
empty: No course has anything for your table.
faulty-step: This step has a mistake in its file, so it is skipped. Tell your teacher, who can find it with `conquian validate`.
untitled: Puzzle <number>
lesson: A lesson.
lesson-done: "A lesson. You earned <count> <count: star|stars> of 3."
puzzle: "A puzzle. Theme: <theme>."
mark:
  started: started
  missed: try again
  done: done
state:
  new: Not tried yet.
  missed: Get it right at the first try, and it is done.
  done: Solved.
take-rules: Use the course's rules everywhere
take-rules-detail: "The course is played by other rules than your table: <settings>. Choose this to use them in your games too. Your own rules stay in Settings."
# Written out as it stands, with $id, $title, $rules and $order filled in.
new: |
  # What this pack is. Every key is optional.
  format: 1
  id: $id    # progress hangs on this, so keep it; the folder's name may change
  title: $title

  # The house rules that your learners get without being asked: mexican, mexican-8
  # or american, or settings one by one, such as {deal: 8, cambio: no, forcing: yes}.
  rules: $rules

  # Lessons and puzzles, by id or by file. Any that are not named come after these.
  # order: [$order]
