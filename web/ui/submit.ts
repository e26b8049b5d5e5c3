/** A form's `onSubmit`, which does the work in place of loading another page. */
export const submitTo = (work: () => Promise<unknown>) => (event: Event) => {
  event.preventDefault();
  void work();
};
