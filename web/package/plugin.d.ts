/** Give it to the site builder, which calls it. */
export default function plugin(...fromTheBuilder: any[]): any;
