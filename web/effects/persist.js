export default () => navigator.storage?.persist?.().catch(() => {});
